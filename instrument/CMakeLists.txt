vksan_room(instrument vksan_spirv)
