# The build's toolchain. `npm start` installs it into .toolchain with micromamba.
channels:
  - conda-forge
dependencies:
  # 4.0.9 comes with a Binaryen that is too old to link optimised builds.
  - emscripten=3.1.58
  - cmake>=3.25
  - ninja
  - patch
  - doctest
