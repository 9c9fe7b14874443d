cmake_minimum_required(VERSION 3.25)
project(loopscope C CXX)

option(LOOPSCOPE_SANITIZE "Build natively with AddressSanitizer and UBSan" OFF)
option(LOOPSCOPE_QUICK_LINK "Skip the slow whole-program optimisation of the WebAssembly build" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(cmake/quickjs.cmake)

if(EMSCRIPTEN)
  add_compile_options(-Oz -DNDEBUG -fno-exceptions -mbulk-memory -mnontrapping-fptoint
                      $<$<NOT:$<BOOL:${LOOPSCOPE_QUICK_LINK}>>:-flto>)
elseif(LOOPSCOPE_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-O1)
endif()

add_library(quickjs OBJECT engine/js/quickjs/internals.c ${QUICKJS_DIR}/cutils.c ${QUICKJS_DIR}/dtoa.c
                           ${QUICKJS_DIR}/libregexp.c ${QUICKJS_DIR}/libunicode.c)
target_include_directories(quickjs SYSTEM PUBLIC ${QUICKJS_DIR})
target_include_directories(quickjs PUBLIC engine)
target_compile_definitions(quickjs PRIVATE _GNU_SOURCE CONFIG_VERSION="2025-04-26")
# QuickJS relies on wrapping arithmetic and on shifts that UBSan objects to.
target_compile_options(quickjs PRIVATE -fwrapv -fno-sanitize=undefined)
if(LOOPSCOPE_SANITIZE)
  # It then names what was leaked before it aborts.
  target_compile_definitions(quickjs PRIVATE DUMP_LEAKS=1)
endif()

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(engine STATIC ${engine_sources} $<TARGET_OBJECTS:quickjs>)
target_link_libraries(engine PUBLIC quickjs)
target_compile_options(engine PRIVATE -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # Size matters everywhere, and speed where each step or allocation passes.
  set_source_files_properties(engine/js/arena.cpp engine/js/hooks.cpp engine/trace/recorder.cpp engine/js/probe_steps.cpp
                              engine/js/promises.cpp PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(${QUICKJS_DIR}/libunicode.c
                              PROPERTIES COMPILE_OPTIONS -include${PROJECT_SOURCE_DIR}/engine/js/quickjs/unicode_readers.h)
  target_compile_options(engine PRIVATE -fno-rtti)
  add_subdirectory(wasm-bindings)
else()
  enable_testing()
  add_subdirectory(tests/engine)
endif()
