// Reading and writing the YAML files that users keep and edit.

#ifndef SLTO_LTO_TUNING_YAML_H
#define SLTO_LTO_TUNING_YAML_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/YAMLTraits.h"

namespace slto {

/// Maps the key that says what a file is, and refuses a version that this build does not know.
void mapFormatVersion(llvm::yaml::IO &io, const char *key);

/// An error names the line and the cause.
llvm::Error parseYamlFile(llvm::MemoryBufferRef file,
                          llvm::function_ref<void(llvm::yaml::Input &)> read);
std::string printYaml(llvm::function_ref<void(llvm::yaml::Output &)> write);

template <class T> llvm::Expected<T> parseYaml(llvm::MemoryBufferRef file) {
  T value;
  if (llvm::Error error = parseYamlFile(file, [&](llvm::yaml::Input &in) { in >> value; }))
    return error;
  return value;
}

template <class T> llvm::Expected<T> readYaml(llvm::StringRef path) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return llvm::createFileError(path, file.getError());
  return parseYaml<T>(**file);
}

template <class T> std::string toYaml(T value) {
  return printYaml([&](llvm::yaml::Output &out) { out << value; });
}

} // namespace slto

#endif
