// Ways for the driver beneath the layer to behave worse than a software one. Call them after shim_install.
#pragma once

// `fails` is asked before each call that creates, allocates, binds or maps, or ends a command buffer.
void driver_fail_calls(bool (*fails)(void));
void driver_fail_submits(bool (*fails)(void)); // and the beginnings of command buffers
// `is_lost` is asked after each submit, wait and poll.
void driver_lose_device(bool (*is_lost)(void));
// The memory types of a discrete GPU, with fresh memory full of garbage, and the least limits that Vulkan allows.
void driver_act_discrete();
