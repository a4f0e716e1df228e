// The device's address table, and the buffers that have left it lately. The caller holds the device's resources_mutex,
// except where noted.
#pragma once

#include "instrument/instrument.h"
#include "layer/address_table.h"
#include "layer/mapped.h"

struct resource;

enum {
    REMEMBERED_BUFFERS = 4096,
};

struct addresses {
    struct address_table table;
    struct mapped homes[ADDRESS_TABLE_CHOICES];
    uint64_t last_readers[ADDRESS_TABLE_CHOICES];
    uint32_t home_count;
    struct resource **freed; // a ring of REMEMBERED_BUFFERS
    uint32_t next_freed;
};

void addresses_add(struct device *device, struct resource *buffer);
void addresses_remove(struct device *device, struct resource *buffer);

// These take the lock themselves.
bool addresses_prepare(struct device *device); // before a shader that reads the table is made
void addresses_distrust(struct device *device);
bool addresses_find(struct device *device, uint64_t address, struct arena *arena, struct nearby_buffer *found);
void addresses_free(struct device *device);
