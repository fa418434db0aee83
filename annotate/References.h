// Finding the globals that a definition uses, and how.

#ifndef SLTO_ANNOTATE_REFERENCES_H
#define SLTO_ANNOTATE_REFERENCES_H

#include "annotate/Globals.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace slto::annotate {

class ReferenceCollector {
public:
  explicit ReferenceCollector(const GlobalNumbering &numbering) : numbering(numbering) {}

  /// What is noted from now on runs only under these conditions.
  void setGuards(Condition::Set conditions);
  /// Notes an instruction's operand that is a constant.
  void addOperand(const llvm::Use &use, bool inLoop);
  /// Notes that the address of every global inside `constant` escapes.
  void addEscaping(const llvm::Constant &constant, bool tied = false);
  /// Notes that the definition and `global` must be in one object.
  void tieTo(const llvm::GlobalValue &global);

  /// One entry for each target, in order of first use.
  List<Reference> take();

private:
  /// Null for what is not a symbol.
  Reference *referenceTo(const llvm::Value &global);

  const GlobalNumbering &numbering;
  Condition::Set guards = 0;
  llvm::SmallMapVector<GlobalIndex, Reference, 16> references;
  llvm::SmallPtrSet<const llvm::Constant *, 16> walked;
};

} // namespace slto::annotate

#endif
