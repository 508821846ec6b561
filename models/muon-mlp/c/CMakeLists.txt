# In your project: add_subdirectory(path/to/this/folder muon_mlp)
#                  target_link_libraries(your_firmware PRIVATE stationkit::muon_mlp)
cmake_minimum_required(VERSION 3.13)
project(stationkit_muon_mlp C)

add_library(stationkit_muon_mlp STATIC muon_mlp.c)
add_library(stationkit::muon_mlp ALIAS stationkit_muon_mlp)
target_include_directories(stationkit_muon_mlp PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(stationkit_muon_mlp PRIVATE c_std_99)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Lets a link with --gc-sections drop the entry points that you do not call.
  target_compile_options(stationkit_muon_mlp PRIVATE -ffunction-sections -fdata-sections)
endif()
