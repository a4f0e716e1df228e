vksan_room(spirv vksan_base)
target_sources(vksan_spirv PRIVATE ${PROJECT_SOURCE_DIR}/generated/spirv_grammar.c)
