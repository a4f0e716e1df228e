vksan_room(report vksan_instrument)
