#include "annotate/Validate.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/Support/Error.h"

using namespace llvm;

namespace slto::annotate {
namespace {

struct Checker {
  size_t globals;

  bool isGlobal(uint64_t index) const { return index < globals; }
  bool isGlobalOrNone(GlobalIndex index) const { return index == noGlobal || isGlobal(index); }

  bool operator()(const Reference &reference) const { return isGlobal(reference.target); }
  bool operator()(const Slot &slot) const { return isGlobal(slot.function); }
  bool operator()(const InlineAsm &text) const { return isGlobal(text.function); }
  bool operator()(const DebugType &type) const { return isGlobalOrNone(type.witness); }
  bool operator()(const Structor &entry) const {
    return isGlobal(entry.function) && isGlobalOrNone(entry.key);
  }
  bool operator()(const ModuleFlag &flag) const {
    return flag.behavior >= Module::ModFlagBehaviorFirstVal &&
           flag.behavior <= Module::ModFlagBehaviorLastVal;
  }
  bool operator()(const CallSite &call) const {
    return isGlobal(call.callee) && all_of(call.arguments, *this);
  }

  bool operator()(const Argument &argument) const {
    return argument.position < Parameters::limit && argument.kind <= Argument::Parameter &&
           (argument.kind != Argument::Address || isGlobal(argument.value));
  }

  bool operator()(const Condition &condition) const {
    return isGlobal(condition.variable) && CmpInst::isIntPredicate(condition.predicate) &&
           condition.bits >= 1 && condition.bits <= 64;
  }

  bool operator()(const Definition &definition) const {
    return isGlobalOrNone(definition.aliasee) &&
           (!definition.knownByContent || definition.content) &&
           definition.conditions.size() <= Condition::limit &&
           all_of(definition.references, *this) && all_of(definition.calls, *this) &&
           all_of(definition.conditions, *this);
  }

  bool operator()(const Global &global) const {
    return global.kind <= Kind::IFunc && global.comdat <= globals &&
           global.linkage.value <= GlobalValue::CommonLinkage &&
           global.visibility.value <= GlobalValue::ProtectedVisibility &&
           global.unnamedAddr.value <= static_cast<uint8_t>(GlobalValue::UnnamedAddr::Global) &&
           global.alignmentLog2 <= Value::MaxAlignmentExponent &&
           (!global.types || all_of(global.types->slots, *this)) &&
           (global.definition
                ? global.defined && (*this)(*global.definition)
                : !global.defined && !global.isLocal() && global.kind <= Kind::Variable);
  }
};

} // namespace

bool isWellFormed(const ModuleAnnotation &module) {
  const Checker check{module.globals.size()};
  return module.shape <= Shape::Unknown &&
         !errorToBool(DataLayout::parse(module.dataLayout).takeError()) &&
         all_of(module.flags, check) && all_of(module.globals, check) &&
         all_of(module.structors, check) && all_of(module.inlineAsm, check) &&
         all_of(module.debugTypes, check);
}

} // namespace slto::annotate
