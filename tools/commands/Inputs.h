// What commands read: a file that the user names, or what a command after "--" leaves.

#ifndef SLTO_TOOLS_COMMANDS_INPUTS_H
#define SLTO_TOOLS_COMMANDS_INPUTS_H

#include "lto/record/Record.h"

namespace slto {

/// Runs the user's command, without a shell, and returns the exit status that a shell would give.
llvm::Expected<int> runProgram(llvm::ArrayRef<std::string> command);

/// The record in the file, or else that of the link that the command makes. Just one must be given.
llvm::Expected<Record> obtainRecord(llvm::StringRef path, llvm::ArrayRef<std::string> command);

} // namespace slto

#endif
