# The C library alone, for games and bindings. See docs/c-api.md.
cmake_minimum_required(VERSION 3.21...3.25)

# A VERSION here would become that of a parent project which has none.
project(townclock LANGUAGES C)

# Not an option(), whose cached default would hide a later change of BUILD_SHARED_LIBS.
if(NOT DEFINED TOWNCLOCK_SHARED)
  set(TOWNCLOCK_SHARED ${BUILD_SHARED_LIBS})
endif()
option(TOWNCLOCK_INSTALL "Have `cmake --install` install Townclock" ${PROJECT_IS_TOP_LEVEL})
set(TOWNCLOCK_CJSON_DIR "" CACHE PATH "A folder with cJSON.c and cJSON.h. If it is not given, they are downloaded.")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

include(cmake/cjson.cmake)
townclock_find_cjson(cjson_dir)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
if(TOWNCLOCK_SHARED)
  add_library(townclock SHARED ${sources})
  target_compile_definitions(townclock PRIVATE TC_BUILDING_SHARED INTERFACE TC_SHARED)
else()
  add_library(townclock STATIC ${sources})
endif()
add_library(townclock::townclock ALIAS townclock)

# A unity build would make static names collide.
set_target_properties(townclock PROPERTIES
  C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
  C_VISIBILITY_PRESET hidden WINDOWS_EXPORT_ALL_SYMBOLS OFF POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)

# These come before a parent project's folders, which may hold another cJSON.h.
target_include_directories(townclock BEFORE PRIVATE include src "${cjson_dir}")
target_include_directories(townclock INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

# Results must be the same on every platform, even in a game that is built with fast maths.
file(STRINGS build.mk required_flags REGEX "^REQUIRED_FLAGS := ")
string(REGEX MATCHALL "-[^ ]+" required_flags "${required_flags}")
if(MSVC)
  target_compile_options(townclock PRIVATE /utf-8 /fp:precise)
  target_compile_definitions(townclock PRIVATE _CRT_SECURE_NO_WARNINGS)
  if(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    target_compile_options(townclock PRIVATE /experimental:c11atomics)
  else()
    list(TRANSFORM required_flags PREPEND /clang:)
    target_compile_options(townclock PRIVATE ${required_flags})
  endif()
else()
  target_compile_options(townclock PRIVATE -fno-fast-math ${required_flags})
  target_link_libraries(townclock PRIVATE m)
endif()

# The DLL has the name that bindings look for, and needs none of the compiler's own DLLs beside it.
if(MINGW AND TOWNCLOCK_SHARED)
  set_target_properties(townclock PROPERTIES PREFIX "")
  target_link_options(townclock PRIVATE -static)
endif()

if(TOWNCLOCK_INSTALL)
  include(cmake/install.cmake)
endif()
