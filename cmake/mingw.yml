# The cross compiler of ./dev windows.
name: vksan-mingw
channels:
  - conda-forge
dependencies:
  - gcc_impl_win-64=15.2
