// The jobs of the command checks, which C and GLSL both include. Offsets count words, as in layout.h.
#ifndef VKSAN_JOBS_H
#define VKSAN_JOBS_H

#define GROUP_SIZE 64u

// A list is the work of one dispatch, which is recorded before the host knows the jobs. Each job has a run of units,
// and a unit is an invocation, or for the scan of indices a workgroup.
#define LIST_ROOT 0u  // as in a state block
#define LIST_TABLE 2u // address of the rows
#define LIST_NEXT 4u  // address of the list for the next layer of the grid, or of itself
#define LIST_ROWS 6u
#define LIST_UNITS 7u
#define LIST_GRID 8u   // a VkDispatchIndirectCommand
#define LIST_VISITS 8u // in a list that has a turn, which is never the first: the invocations that have come to it
#define LIST_TURN 11u  // which of the dispatches that come to it runs it, from 1; 0 for all
#define LIST_WORDS 12u
#define ROW_FIRST_UNIT 0u
#define ROW_JOB 1u
#define ROW_WORDS 3u

// A job checks an array of elements, and writes a tightly packed copy in which the bad ones do nothing.
#define JOB_TYPE 0u
#define JOB_COUNTERS 1u // offset in the root block of one counter for each fault
#define JOB_RECORDING 2u
#define JOB_COMMAND 3u
#define JOB_SOURCE 4u
#define JOB_COPY 6u   // for build inputs and copies it may be 0
#define JOB_BUFFER 8u // the handle of the source, if known
#define JOB_STRIDE 10u
#define JOB_COUNT 11u
#define JOB_ELEMENT_WORDS 12u
#define JOB_FLAGS 13u
#define JOB_WORDS 14u

#define TYPE_GRID 0u
#define TYPE_DRAW 1u
#define TYPE_INDEXED_DRAW 2u
#define TYPE_INSTANCES 3u
#define TYPE_TRIANGLES 4u
#define TYPE_BOXES 5u
#define TYPE_TRANSFORM 6u
#define TYPE_DEPTHS 7u
#define TYPE_MEMORY_COPY 8u
#define TYPE_IMAGE_COPY 9u

#define FLAG_HAS_COUNT 0x1u
#define FLAG_HAS_PREDICATE 0x2u
#define FLAG_INVERTS_PREDICATE 0x4u
#define FLAG_NO_FIRST_INSTANCE 0x8u
#define FLAG_STATIC_DIVISOR 0x10u // these two also forbid a first instance
#define FLAG_DYNAMIC_DIVISOR 0x20u
#define FLAG_CHECKS_INDEX_RANGE 0x40u
#define FLAG_RESTARTS 0x80u
#define FLAG_POINTERS 0x100u        // the source holds the addresses of instances
#define FLAG_QUIET_ARGUMENTS 0x200u // the indirect check is off

// The arguments of draws, dispatches and traces. Such a job has one unit for the count, then one for each element.
#define COPY_COUNT 0u // of those that will run
#define COPY_ELEMENTS 2u
#define ARGUMENTS_COUNT_AT 14u
#define ARGUMENTS_PREDICATE 16u // of conditional rendering
#define ARGUMENTS_WANTED 18u    // the most that the command asks for; JOB_COUNT is as many of them as the buffer holds
#define ARGUMENTS_COUNT_LIMIT 19u

#define GRID_AT 20u     // where x lies in an element
#define GRID_FAULT 21u  // that of x; y, z and their product follow
#define GRID_LIMITS 22u // of those four; 0 for none
#define GRID_WORDS 26u

#define DRAW_INDICES 20u
#define DRAW_INDEX_BUFFER 22u
#define DRAW_INDEX_COUNT 24u
#define DRAW_INDEX_SIZE 25u
#define DRAW_SLICES 26u // workgroups that share the indices of one draw
#define DRAW_STEP 27u   // draws that are scanned side by side
#define DRAW_RESTART_INDEX 28u
#define DRAW_FETCH_COUNT 29u
#define DRAW_FETCHES 30u  // the shortest per-vertex binding, then the shortest per-instance one of each divisor
#define FETCH_ELEMENTS 0u // or NO_LIMIT
#define FETCH_DIVISOR 1u
#define FETCH_BINDING 2u
#define FETCH_BUFFER 3u
#define FETCH_WORDS 5u

#define INSTANCES_TABLES 14u  // address of the choice among the tables of structures
#define INSTANCES_TARGETS 16u // address of the addresses of all the structures that the command builds
#define INSTANCES_TARGET_COUNT 18u
#define TRIANGLES_INDEX_SIZE 14u // an element is one word of indices
#define TRIANGLES_INDEX_COUNT 15u
#define TRIANGLES_FIRST_VERTEX 16u
#define TRIANGLES_MAX_VERTEX 17u
#define DEPTHS_WIDTH 14u
#define DEPTHS_HEIGHT 15u
#define DEPTHS_ROW_LENGTH 16u
#define DEPTHS_IMAGE_HEIGHT 17u
#define IMAGE_COPY_EXTENT 14u // three words
#define CONTENTS_WORDS 19u

// Acceleration structures by address: a hash table with linear probing, from which nothing is removed.
#define TABLES_CHOICE 0u
#define TABLES_INCOMPLETE 1u // there may be structures that the layer does not know
#define TABLES_HOMES 2u
#define TABLE_CHOICES 20u
#define TABLE_SLOTS(choice) (256u << (choice))
#define TABLE_HASH(low, high) ((((low) >> 8 ^ (high)) * 0x9E3779B1u) >> 4)
#define SLOT_STATE 0u
#define SLOT_ADDRESS 1u
#define SLOT_WORDS 3u
#define STRUCTURE_UNKNOWN 0u // an empty slot
#define STRUCTURE_DESTROYED 1u
#define STRUCTURE_UNBOUND 2u
#define STRUCTURE_TOP_LEVEL 3u
#define STRUCTURE_UNBUILT 4u
#define STRUCTURE_USABLE 5u

// In a record, the invocation is (element, buffer handle), and the values are (64-bit value, limit, detail).
#define FAULT_DISPATCH_GRID 0u
#define FAULT_TASK_GRID 4u
#define FAULT_MESH_GRID 8u
#define FAULT_TRACE_GRID 12u
#define FAULT_COUNT_LIMIT 16u
#define FAULT_COUNT_PAST_BUFFER 17u
#define FAULT_FIRST_INSTANCE 18u
#define FAULT_STATIC_DIVISOR 19u
#define FAULT_DYNAMIC_DIVISOR 20u
#define FAULT_INDEX_RANGE 21u
#define FAULT_VERTEX 22u
#define FAULT_INSTANCE 23u
#define FAULT_INDEXED_VERTEX 24u
#define FAULT_STRUCTURE 25u // plus its state, if that is not usable
#define FAULT_STRUCTURE_IS_TARGET 30u
#define FAULT_INSTANCE_ALIGNMENT 31u
#define FAULT_INPUT_ADDRESS 32u
#define FAULT_MAX_VERTEX 33u
#define FAULT_BOX 34u // x, y, z
#define FAULT_SINGULAR 37u
#define FAULT_DEPTH 38u
#define FAULT_COPY_ALIGNMENT 39u // source, destination, size
#define FAULT_COPY_ADDRESS 42u   // source, destination
#define FAULT_COPY_RANGE 44u     // source, destination
#define FAULT_IMAGE_ALIGNMENT 46u
#define FAULT_IMAGE_ADDRESS 47u
#define FAULT_IMAGE_PITCH 48u  // row length, image height
#define FAULT_IMAGE_REGION 50u // x, y, z
#define FAULT_INDEXED_FIRST_INSTANCE 53u
#define FAULT_ARGUMENTS_ADDRESS 54u
#define FAULT_KINDS 55u

#endif
