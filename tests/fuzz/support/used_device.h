#pragma once

// A VkDevice under the rigged layer, which must be loaded. It has a recording, a shader, descriptors, addresses and
// checked commands for records to name.
void *open_used_device();
