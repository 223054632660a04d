# A project that uses an installed Townclock.
cmake_minimum_required(VERSION 3.21)
project(installed C)

find_package(townclock 0.1 REQUIRED)
add_executable(game-loop ../../../examples/game-loop/main.c)
target_link_libraries(game-loop PRIVATE townclock::townclock)
