enable_language(CXX)
add_executable(baseline-detour detour.cpp)
target_link_libraries(baseline-detour PRIVATE DetourCrowd Detour)
