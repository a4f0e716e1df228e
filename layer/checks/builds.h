#pragma once

#include "layer/command_buffer.h"

// Stands in for the driver's vkCmdBuildAccelerationStructuresKHR.
void record_checked_builds(struct command_buffer *commands, uint32_t count,
                           const VkAccelerationStructureBuildGeometryInfoKHR *infos,
                           const VkAccelerationStructureBuildRangeInfoKHR *const *ranges);
