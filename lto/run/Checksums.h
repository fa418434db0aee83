// DWARF 5 has the MD5 of each source file, so any edit would change every job that has something
// from that file. The sums only ever reach the line table, and can be corrected there. So keys
// leave them out, and an object from the cache is given the current ones.

#ifndef SLTO_LTO_RUN_CHECKSUMS_H
#define SLTO_LTO_RUN_CHECKSUMS_H

#include "llvm/IR/Module.h"

namespace slto {

/// In hexadecimal, as the IR has them.
using Checksums = std::vector<std::string>;

/// Those of the module's main source files that can be told apart in `bitcode`, its written form.
Checksums findChecksums(const llvm::Module &module, llvm::StringRef bitcode);

/// The bitcode with the sums blanked out.
std::string withoutChecksums(std::string bitcode, const Checksums &sums);

/// Changes the line tables of an object or a .dwo file that was made with `from`.
void replaceChecksums(llvm::MutableArrayRef<char> object, const Checksums &from,
                      const Checksums &to);

} // namespace slto

#endif
