find_package(Threads REQUIRED)
vksan_room(base $<$<NOT:$<PLATFORM_ID:Windows>>:Threads::Threads> ${CMAKE_DL_LIBS})
