#pragma once

// The batches of the command buffers that share one suspended render pass instance. The first runs them all.
struct batch_chain {
    struct batch *first, *last;
};
