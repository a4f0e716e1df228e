// A frame of a busy app, with objects of its own so that any thread can draw one. It makes a buffer, a set and command
// buffers, stores through a pointer, prints a line, does the probe's store, and destroys it all again.
#pragma once

#include "base/os.h"
#include "tests/driver/support/probe.h"

#define FRAME_NEEDS "bufferDeviceAddress"

struct frame {
    const struct probe *probe;
    struct os_mutex *queue_mutex;
    struct shader shader;
    const struct layout *layout;
    struct buffer backing;
    VkDescriptorPool descriptor_pool;
    VkCommandPool command_pool;
    VkFence fence;

    VkPipeline pipeline;
    VkBuffer buffer; // while in flight
    VkCommandBuffer commands[2];
    uint32_t number;
};

struct frame frame_create(struct probe *probe, struct os_mutex *queue_mutex); // on the probe's own thread
void frame_remake_pipeline(struct frame *frame);                              // while not in flight
void frame_submit(struct frame *frame);
void frame_finish(struct frame *frame); // waits, if it is in flight
void frame_destroy(struct frame *frame);
