# Everything but the C compiler, clang-format and clang-tidy. ./dev installs it in the user's cache folder.
name: vksan
channels:
  - conda-forge
dependencies:
  - cmake=4.4
  - ninja=1.13
  - libvulkan-headers=1.4.341.0
  - libvulkan-loader=1.4.341.0
  - spirv-headers=1.4.350.0
  - spirv-tools=2026.2
  - xxhash=0.8.3
  - jansson=2.15.0
  # Tests, examples and the benchmark
  - mesa-lavapipe=26.2.3
  - vulkan-validation-layers=1.4.341.0
  - glslang=16.6.0
  - cmocka=2.0.1
  # Generators and linters
  - python=3.11
  - ruff=0.16.9
  - mypy=2.3.0
