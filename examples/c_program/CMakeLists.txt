cmake_minimum_required(VERSION 3.13)
project(trigger C)

set(BUNDLE ${CMAKE_CURRENT_SOURCE_DIR}/../../models/castor CACHE PATH "The bundle's folder")
add_subdirectory(${BUNDLE}/c castor)

add_executable(trigger main.c)
target_link_libraries(trigger PRIVATE stationkit::castor)
