// Files that are assembled into the program.

#ifndef SLTO_TOOLS_COMMON_EMBED_H
#define SLTO_TOOLS_COMMON_EMBED_H

/// Defines `name` as the text of a file.
#define EMBED(name, path)                                                                          \
  extern "C" const char name[]; /* NOLINT(bugprone-macro-parentheses) */                           \
  asm(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection");

#endif
