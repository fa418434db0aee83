// Type metadata, on which devirtualization and control-flow integrity rest.

#ifndef SLTO_ANNOTATE_TYPES_H
#define SLTO_ANNOTATE_TYPES_H

#include "annotate/Globals.h"

namespace slto::annotate {

/// Replaces each anonymous type id that `object` has or tests with what `name` gives for it. The
/// order of the calls depends on the object alone.
void nameAnonymousTypeIds(llvm::GlobalObject &object,
                          llvm::function_ref<std::string(const llvm::Metadata *)> name);

/// Numbers the ids in order of first mention, so that no number depends on a body that is gone.
void renumberAnonymousTypeIds(llvm::MutableArrayRef<Global> globals);

/// Visits the named ids that the module's code tests, perhaps more than once.
void forEachTestedTypeId(const llvm::Module &module,
                         llvm::function_ref<void(llvm::StringRef)> visit);

/// The id as a whole program knows it. `suffix` is unique to the module.
std::string qualifyTypeId(llvm::StringRef id, uint64_t suffix);

/// The metadata for a qualified id.
llvm::Metadata *typeIdMetadata(llvm::LLVMContext &context, llvm::StringRef id);

class TypeScanner {
public:
  TypeScanner(const llvm::Module &module, const GlobalNumbering &numbering);

  /// Null if the object neither has a type nor tests one. A function's body must be in memory.
  std::unique_ptr<Types> scan(llvm::GlobalObject &object);

  /// Such ids cannot be recognized in another context.
  bool hasMetAnonymousIds() const { return !anonymousNumbers.empty(); }

private:
  const GlobalNumbering &numbering;
  bool moduleHasTests;
  llvm::DenseMap<const llvm::Metadata *, uint32_t> anonymousNumbers;
};

} // namespace slto::annotate

#endif
