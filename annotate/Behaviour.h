// What a function does to its caller: its effects, and its use of arguments and result.

#ifndef SLTO_ANNOTATE_BEHAVIOUR_H
#define SLTO_ANNOTATE_BEHAVIOUR_H

#include "annotate/Globals.h"

#include "llvm/IR/InstrTypes.h"

namespace slto::annotate {

/// The value of an integer of up to 64 bits, or of a null pointer.
std::optional<uint64_t> asNumber(const llvm::Value *value);

/// What the instruction may do that a caller of its function can notice. For a call, that is all
/// that its attributes leave open.
Effects effectsOf(const llvm::Instruction &instruction);

/// All that the function's attributes leave open.
Effects declaredEffects(const llvm::Function &function);

/// Equal for a call and a function that agree on how arguments and result are passed.
uint64_t signatureOf(const llvm::FunctionType &type, llvm::CallingConv::ID convention);

/// The arguments of which something is known.
List<Argument> describeArguments(const llvm::CallBase &call, const GlobalNumbering &numbering);

Parameters describeParameters(const llvm::Function &function);

/// The integer that the function always returns, if there is one.
std::optional<uint64_t> findConstantResult(const llvm::Function &function);

} // namespace slto::annotate

#endif
