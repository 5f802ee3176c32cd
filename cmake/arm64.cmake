# A toolchain for 64-bit ARM whose programs run under qemu-user. TENGEN_ARM64_ROOT is the folder
# that tools/arm64-libraries filled.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L ${TENGEN_ARM64_ROOT})

set(CMAKE_FIND_ROOT_PATH ${TENGEN_ARM64_ROOT} /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${TENGEN_ARM64_ROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${TENGEN_ARM64_ROOT}/usr/lib/aarch64-linux-gnu/pkgconfig)
