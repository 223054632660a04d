# A game with settings and a cJSON of its own, which builds Townclock as a subdirectory.
cmake_minimum_required(VERSION 3.21)
project(game C)

set(CMAKE_C_STANDARD 99)
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-ffast-math)
add_compile_definitions(ENABLE_LOCALES)
include_directories(include)

add_subdirectory("${TOWNCLOCK_CORE}" townclock)

add_executable(game main.c "${TOWNCLOCK_CJSON_DIR}/cJSON.c")
target_link_libraries(game PRIVATE townclock::townclock m)
install(TARGETS game)
