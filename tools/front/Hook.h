// Standing in for a function that lld calls. CMake gives each mangled name to the linker's --wrap.

#ifndef SLTO_TOOLS_FRONT_HOOK_H
#define SLTO_TOOLS_FRONT_HOOK_H

/// Declares wrapNAME, which lld calls, and realNAME, which it meant to call.
#define HOOK(Result, Name, parameters, mangled)                                                    \
  Result wrap##Name parameters asm("__wrap_" mangled);                                             \
  Result real##Name parameters asm("__real_" mangled)

#endif
