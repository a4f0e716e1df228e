// Stands between the loader and the real driver, so that a test can replace the driver's functions.
#pragma once

#include "harness/gpu.h"

// Call these before the device is opened. They last as long as the process.
void shim_install(struct gpu_options *options);
void shim_replace(const char *name, PFN_vkVoidFunction function);
void shim_offer_extension(const char *name); // which the driver need not have; it is not passed on unless it does

PFN_vkVoidFunction shim_real(const char *name);
PFN_vkVoidFunction shim_replacement(const char *name); // nullptr if there is none

#define SHIM_REPLACE(name, function) shim_replace(#name, (PFN_vkVoidFunction)(PFN_##name){function})
#define SHIM_REAL(name) ((PFN_##name)shim_real(#name))

const void *find_in_chain(const void *chain, VkStructureType type);
