vksan_room(base)
