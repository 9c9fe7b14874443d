file(GLOB binding_sources CONFIGURE_DEPENDS native/*.cpp)
add_executable(bindings ${binding_sources})
target_link_libraries(bindings PRIVATE engine embind)
target_compile_options(bindings PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
set_target_properties(bindings PROPERTIES OUTPUT_NAME engine)
# The glue loads nothing itself and evaluates no strings, so it runs anywhere and under a strict content policy.
target_link_options(
  bindings PRIVATE $<IF:$<BOOL:${LOOPSCOPE_QUICK_LINK}>,-O1,-Oz> -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sASSERTIONS=0
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=14MB -sSTACK_SIZE=7MB -sTEXTDECODER=2)
if(NOT LOOPSCOPE_QUICK_LINK)
  # scripts/split reads both maps.
  target_link_options(bindings PRIVATE --emit-symbol-map -Wl,--Map=${CMAKE_CURRENT_BINARY_DIR}/engine.map)
endif()

# Writing bytecode is needed only at build time, so it stays out of the engine that is shipped.
add_executable(compile-library compiler/compile_library.cpp)
target_link_libraries(compile-library PRIVATE engine)
set_target_properties(compile-library PROPERTIES SUFFIX .cjs)
target_link_options(compile-library PRIVATE -O0 -sWASM_BIGINT -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                    -sEXIT_RUNTIME -sENVIRONMENT=node)
