# In your project: add_subdirectory(path/to/this/folder castor)
#                  target_link_libraries(your_firmware PRIVATE stationkit::castor)
cmake_minimum_required(VERSION 3.13)
project(stationkit_castor C)

add_library(stationkit_castor STATIC castor.c)
add_library(stationkit::castor ALIAS stationkit_castor)
target_include_directories(stationkit_castor PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(stationkit_castor PRIVATE c_std_99)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Lets a link with --gc-sections drop the entry points that you do not call.
  target_compile_options(stationkit_castor PRIVATE -ffunction-sections -fdata-sections)
endif()
