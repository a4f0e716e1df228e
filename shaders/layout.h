// The layout of all memory that shaders share with the layer. C and GLSL both include this file. Offsets count
// 32-bit words, and a device address takes two, low word first.
#ifndef VKSAN_LAYOUT_H
#define VKSAN_LAYOUT_H

// The channel: the last 16 bytes of push-constant space, pushed before each draw, dispatch or trace.
#define CHANNEL_STATE 0u     // address of the state block
#define CHANNEL_RECORDING 2u // tells one recording of one command buffer from all others
#define CHANNEL_COMMAND 3u   // the command's number within that recording
#define CHANNEL_WORDS 4u

// The state block: immutable, 8-byte aligned, and made anew when bindings change.
#define STATE_ROOT 0u // address of the device's root block
#define STATE_PUSH 2u // address of a 64-byte aligned copy of the app's push constants, for a block that was moved
#define STATE_SETS 4u // for each set of the pipeline's layout, the address of a shadow that is large enough for it

// A set's shadow is an array of entries. Entry 0 holds the set's variable descriptor count as its limit. A binding of
// N descriptors takes N + 1 entries: the last has the status PAST_END and stands for every index out of range. A
// variable-count binding lies last, with its PAST_END entry at the count that was allocated. An inline uniform block
// is one descriptor. Zeroed memory reads as "never written".
#define ENTRY_LIMIT 0u // bytes of a buffer, texels of a view; NO_LIMIT for a null descriptor; 0 unless STATUS_LIVE
#define ENTRY_TAG 1u
#define ENTRY_ADDRESS 2u // of a buffer's range, on a device whose shadows hold addresses
#define ENTRY_WORDS(holds_addresses) ((holds_addresses) ? 4u : 2u)
#define NO_LIMIT 0xFFFFFFFFu

// A tag holds a status and, only while that is STATUS_LIVE, one bit for each way the descriptor may be used. A combined
// image sampler has two type bits. A null descriptor has every view, numeric and sample bit, and TAG_BUILT.
#define TAG_STATUS 3u
#define STATUS_UNWRITTEN 0u
#define STATUS_LIVE 1u
#define STATUS_DESTROYED 2u
#define STATUS_PAST_END 3u
#define TAG_UNIFORM_BUFFER 0x4u // inline uniform blocks too
#define TAG_STORAGE_BUFFER 0x8u
#define TAG_UNIFORM_TEXELS 0x10u
#define TAG_STORAGE_TEXELS 0x20u
#define TAG_SAMPLED_IMAGE 0x40u
#define TAG_STORAGE_IMAGE 0x80u
#define TAG_INPUT_ATTACHMENT 0x100u
#define TAG_SAMPLER 0x200u
#define TAG_ACCELERATION 0x400u
#define TAG_TYPES 0x7FCu
#define TAG_VIEW_1D 0x800u // shifted left by the VkImageViewType
#define TAG_VIEWS 0x3F800u
#define TAG_FLOAT 0x40000u
#define TAG_SINT 0x80000u
#define TAG_UINT 0x100000u
#define TAG_NUMERICS 0x1C0000u
#define TAG_SINGLE_SAMPLE 0x200000u
#define TAG_MULTISAMPLE 0x400000u
#define TAG_SAMPLES 0x600000u
#define TAG_BUILT 0x800000u // an acceleration structure that has been built or copied to
#define TAG_NULL 0x1000000u

// The root block: one for each device, never moved. The host switches a table by storing one word, its choice.
// It lies on the device, so that neither a look-up nor a flood of faults crosses the bus.
#define ROOT_ADDRESS_CHOICE 1u // which of ROOT_ADDRESS_TABLES is current
#define ROOT_ADDRESS_FLOOR 2u  // 0, or ADDRESS_FAR to accept every address once the table cannot be trusted
#define ROOT_PRINT_CHOICE 3u   // which of ROOT_PRINT_BUFFERS is current
#define ROOT_PRINT_BUFFERS 4u  // two addresses
#define ROOT_SCRATCH 8u        // address of SCRATCH_WORDS zeroed words, once a shader needs them
#define ROOT_LOG 10u           // address of the log
#define ROOT_ADDRESS_TABLES 16u
#define ADDRESS_TABLE_CHOICES 16u
#define ROOT_DIRECTORY 64u
#define ROOT_HEAP (ROOT_DIRECTORY + DIRECTORY_SIZE) // buckets and counters, allocated by the host
#define ROOT_BYTES 0x1000000u
#define SCRATCH_WORDS 0x1000000u

// The directory leads from a shader's 64-bit key to its counters with no probing. Word `key.low % DIRECTORY_SIZE` names
// a bucket, whose slots are the offsets of shaders' counters in the root block. That word is also the bucket's hash
// function, and the host picks its variety so that the keys do not collide.
#define DIRECTORY_SIZE 8192u
#define BUCKET(offset, variety, slot_bits) ((offset) << 10 | (variety) << 5 | (32u - (slot_bits)))
#define BUCKET_VARIETIES 32u
#define BUCKET_OFFSET(bucket) ((bucket) >> 10)
#define BUCKET_SHIFT(bucket) ((bucket) & 31u)
#define BUCKET_SLOT(bucket, low, high) (((((low) * (bucket)) ^ (high)) * 0x9E3779B1u) >> BUCKET_SHIFT(bucket))

// Each way in which a site can fail has a counter of faulting invocations; in a shader with few sites, each combination
// of faults has. The invocation that takes a counter from 0 appends a record to the log. Neither is cleared while the
// shader lives, so a second record says that the counter has wrapped.
// The log lies in the host's memory, which is cheap to poll and outlasts the loss of the device.
#define LOG_COUNT 0u // records claimed; may pass LOG_CAPACITY
#define LOG_RECORDS 1u
#define LOG_WORDS (LOG_RECORDS + (LOG_CAPACITY + 1u) * RECORD_WORDS)
#define LOG_CAPACITY 16384u // one more record follows, which takes whatever does not fit
#define RECORD_COUNTER 0u // offset of the counter in the root block, plus RECORD_LENGTH_UNIT for each word that is used
#define RECORD_LENGTH_UNIT 0x1000000u
#define RECORD_RECORDING 1u
#define RECORD_COMMAND 2u
#define RECORD_INVOCATION 3u // three words
#define RECORD_VALUES 6u
#define FAULT_VALUES 4u     // of one fault
#define COMBINED_VALUES 12u // of all that a record holds
#define RECORD_WORDS 18u
// A shader stores only the words that it uses, in any order. Until that many differ from this, the record is torn.
#define UNWRITTEN_WORD 0x9D9D9D9Du
#define SPEC_VALUE_COUNT 1000 // specialization constants of report()
#define SPEC_INVOCATION_COUNT 1001

// The address table is a radix tree in which every path has the full depth, so a look-up has no loop and no choice:
//
//     e    = table[min(high + ADDRESS_BIAS(high word of the root block's address), ADDRESS_LAST_TOP)]
//     e    = table[e + (low >> 20)]          cells of 1 MiB
//     e    = table[e + (low >> 12 & 255)]    cells of 4 KiB
//     leaf = table[e + (low >> 4 & 255)]     cells of 16 bytes
//
// A leaf is the farthest end of any live buffer that holds the cell's start, counted from the last multiple of
// ADDRESS_SPAN and capped at ADDRESS_FAR; 0 if there is none. Beginnings are rounded down to 16 bytes. The first
// ADDRESS_ZEROS words stay zero: they are the empty node of each level, and bad loads read them. The top covers
// 2^48 bytes on either side of the root block, and its last word stays zero for all other addresses.
#define ADDRESS_ZEROS 4096u
#define ADDRESS_BIAS(root_high) (ADDRESS_ZEROS + 0x10000u - (root_high))
#define ADDRESS_LAST_TOP (ADDRESS_ZEROS + 0x20000u)
#define ADDRESS_SPAN 0x40000000u
#define ADDRESS_FAR 0x7FFFFFFFu

// A print buffer. A message that does not fit is counted in PRINT_LOST and writes nothing.
#define PRINT_CLAIMED 0u  // words claimed; may pass the capacity
#define PRINT_CAPACITY 1u // words of room from PRINT_MESSAGES on
#define PRINT_LOST 2u
#define PRINT_MESSAGES 4u
#define MESSAGE_WORDS 0u   // its whole length; written last, so zero means "not ready"
#define MESSAGE_COUNTER 1u // offset of the site's counter in the root block, which names the shader and the site
#define MESSAGE_RECORDING 2u
#define MESSAGE_COMMAND 3u
#define MESSAGE_INVOCATION 4u // three words
#define MESSAGE_VALUES 7u     // a word for each scalar up to 32 bits, extended by its type; two for a wider one

#endif
