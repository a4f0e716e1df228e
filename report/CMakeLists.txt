vksan_room(report vksan_spirv)
