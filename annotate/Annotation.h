// What slto knows about a bitcode module without holding any of its bodies.
//
// An annotation describes one module alone and says nothing that depends on the link.

#ifndef SLTO_ANNOTATE_ANNOTATION_H
#define SLTO_ANNOTATE_ANNOTATION_H

#include "codec/Digest.h"

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slto::annotate {

// A large link holds millions of these records, so their parts are kept small.
template <class T> using List = llvm::SmallVector<T, 0>;

/// One of LLVM's enumerations, in a byte.
template <class Enum> struct Byte {
  Byte(Enum value) : value(static_cast<uint8_t>(value)) {}
  operator Enum() const { return static_cast<Enum>(value); }
  friend auto fieldsOf(Byte &self) { return std::tie(self.value); }

  uint8_t value;
};

/// A position in listGlobals(). Locals have no other identity: their names and GUIDs collide.
using GlobalIndex = uint32_t;
constexpr GlobalIndex noGlobal = ~GlobalIndex{0};

/// What a variable must hold for a branch to go one way: `(variable & mask) predicate value`.
struct Condition {
  /// A bit for each of a function's first `limit` conditions.
  using Set = uint16_t;
  static constexpr unsigned limit = 16;

  GlobalIndex variable = noGlobal;
  /// Which part of it is loaded.
  uint32_t offset = 0;
  uint8_t bits = 0;
  llvm::CmpInst::Predicate predicate = llvm::CmpInst::ICMP_NE;
  uint64_t mask = UINT64_MAX, value = 0;

  bool operator==(const Condition &) const = default;
};

/// Every way in which one global uses another.
struct Reference {
  GlobalIndex target = noGlobal;
  bool read = false;
  bool written = false;
  bool called = false;
  /// The address goes where annotations cannot follow it, or is compared.
  bool escapes = false;
  bool inLoop = false;
  /// The two only make sense in one object: an alias and its target, for example.
  bool tied = false;
  /// No use can run unless all of these hold.
  Condition::Set guards = 0;
};

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// What a function may do.
enum class Effects : uint8_t {
  None = 0,
  Reads = 1,
  Writes = 2,
  Throws = 4,
  /// It may never return.
  Hangs = 8,
  /// It may lead to a call of itself, or of unknown code.
  Recurses = 16,
  All = 31,
  LLVM_MARK_AS_BITMASK_ENUM(Recurses)
};

inline bool has(Effects effects, Effects any) { return (effects & any) != Effects::None; }

/// What is known of one argument of a call.
struct Argument {
  enum Kind : uint8_t {
    Number,    ///< `value` is an integer, or 0 for a null pointer.
    Address,   ///< `value` is a GlobalIndex.
    Parameter, ///< `value` is the position of the caller's own parameter.
  };
  uint8_t position = 0;
  Kind kind = Number;
  uint64_t value = 0;

  bool operator==(const Argument &) const = default;
};

struct Parameters {
  /// A bit for each of the first `limit` parameters.
  using Set = uint16_t;
  static constexpr unsigned limit = 16;

  /// Those that are mere values, with no role in the calling convention.
  Set plain = 0;
  /// Of these, those that are used other than as an Argument of a CallSite, and those that are
  /// called.
  Set used = 0, called = 0;
};

/// A definition's hash: see ContentHash.cpp.
struct Content {
  Digest hash;
  uint64_t aliasHints, sizeHints;
};

struct CallSite {
  GlobalIndex callee = noGlobal;
  /// Its place among the function's direct calls.
  uint32_t ordinal = 0;
  Condition::Set guards = 0;
  uint8_t loopDepth = 0;
  uint8_t constantArguments = 0;
  /// The call is on the way to an abort, or handles an exception.
  bool cold = false;
  bool noInline = false;
  bool mustTail = false;
  /// It has a handler, which can go if the callee never throws.
  bool catches = false;
  /// All that the caller had to reckon with.
  Effects effects = Effects::All;
  uint64_t signature = 0;
  /// How often it ran, if the caller has a profile.
  std::optional<uint64_t> count = std::nullopt;
  List<Argument> arguments = {};
};

/// A function that the profile saw an indirect call reach.
struct ProfiledTarget {
  uint64_t profileId, count;
};

/// A vtable or function has the type `id` at `offset`.
struct TypeMember {
  uint64_t offset;
  /// From keepName(), as all type ids are.
  llvm::StringRef id;
};

struct VirtualCall {
  uint64_t offset;
  /// The arguments after `this`, if all are integer constants.
  std::optional<std::vector<uint64_t>> constantArguments;
};

/// A call of llvm.type.test or one of its relatives.
struct TypeTest {
  llvm::StringRef id;
  bool isPublic = false;
  /// The program acts on the result. Otherwise it is only a hint for devirtualization.
  bool isChecked = false;
  /// It also loads from the vtable, at `loadOffset` if that is constant.
  bool loads = false;
  std::optional<uint64_t> loadOffset;
  std::vector<VirtualCall> calls;
};

struct Slot {
  uint64_t offset;
  GlobalIndex function;
};

struct Types {
  std::vector<TypeMember> members = {};
  std::vector<TypeTest> tests = {};
  /// The functions of a vtable that only this linkage unit calls through.
  std::vector<Slot> slots = {};
  /// The names given to anonymous ids, in the order of nameAnonymousTypeIds().
  std::vector<llvm::StringRef> anonymousIds = {};
  bool hasCanonicalJumpTable = false;
};

enum class Kind : uint8_t { Function, Variable, Alias, IFunc };

/// What a body or an initializer has to tell.
struct Definition {
  bool hasDebugInfo = false;

  // Variables.
  /// Something outside the IR sets or checks it: a loader, or a sanitizer's tags.
  bool externallyManaged = false;
  /// A debugger finds it by the name of its file.
  bool fileStatic = false;
  /// Every byte of it starts as 0.
  bool startsAsZero = false;
  /// No other private constant of the module has its content, which can thus stand for its name.
  bool knownByContent = false;

  // Functions.
  bool hasInlineAsm = false;
  /// A copy would not be the same: it has block addresses, or is an unsplit coroutine.
  bool unique = false;
  /// It returns an integer and ignores its first argument, as a constant virtual function does.
  bool ignoresThis = false;
  bool noInline = false;
  bool inlineHint = false;
  bool optimizeNone = false;
  bool optimizeSize = false;
  bool hasLoops = false;
  bool mustProgress = false;
  bool usesCConvention = false;
  /// The body does not tell what the function does: it is naked, a coroutine or not to be
  /// optimized.
  bool opaque = false;
  /// It takes variable arguments, or hands its own to a musttail call.
  bool fixedSignature = false;
  /// What it does itself, without its `calls`, and what its attributes allow.
  Effects ownEffects = Effects::None, declaredEffects = Effects::All;
  Parameters parameters;
  uint32_t instructions = 0;
  /// An estimate of what LLVM's inliner would charge for the body.
  uint32_t inlineCost = 0;
  /// For an alias, the global whose address it has exactly.
  GlobalIndex aliasee = noGlobal;
  uint64_t signature = 0;
  /// The size of a variable, or of a function's body in the file.
  uint64_t bytes = 0;
  /// The integer or null pointer that a function always returns, or that a variable starts as.
  std::optional<uint64_t> number;

  /// For functions, and for constants whose address does not matter.
  std::optional<Content> content;
  List<Reference> references;
  List<CallSite> calls;
  List<Condition> conditions;
  /// What profiles call this function, if its module has a profile.
  uint64_t profileId = 0;
  List<ProfiledTarget> profiledTargets;
};

/// Most globals are declarations or discarded copies, so this is kept small.
struct Global {
  /// In the file's string table, or else from keepName().
  llvm::StringRef name;
  /// Numbers the module's comdats from 1; 0 is none.
  uint32_t comdat = 0;
  Byte<llvm::GlobalValue::LinkageTypes> linkage = llvm::GlobalValue::ExternalLinkage;
  Byte<llvm::GlobalValue::VisibilityTypes> visibility = llvm::GlobalValue::DefaultVisibility;
  Byte<llvm::GlobalValue::UnnamedAddr> unnamedAddr = llvm::GlobalValue::UnnamedAddr::None;
  Kind kind = Kind::Function;
  uint8_t alignmentLog2 = 0;
  bool defined = false;
  bool dsoLocal = false;
  bool used = false;
  bool compilerUsed = false;
  bool hasSection = false;
  bool constant = false;
  bool alwaysInline = false;
  std::unique_ptr<Types> types;
  /// Null for a definition that is not wanted: see keepWanted().
  std::unique_ptr<Definition> definition;

  bool isLocal() const { return llvm::GlobalValue::isLocalLinkage(linkage); }
};

/// An entry of llvm.global_ctors or llvm.global_dtors.
struct Structor {
  bool destructor = false;
  uint32_t priority = 0;
  GlobalIndex function = noGlobal;
  /// The entry counts only if the linker keeps this module's definition of the key.
  GlobalIndex key = noGlobal;
};

struct ModuleFlag {
  std::string key, value;
  llvm::Module::ModFlagBehavior behavior = llvm::Module::Error;

  auto operator<=>(const ModuleFlag &) const = default;
};

/// How much of the usual pipeline the compiler has already run.
enum class Shape : uint8_t {
  Optimized,  ///< -flto: all but the final lowering.
  Simplified, ///< -flto=thin and -funified-lto: not vectorized or unrolled, coroutines unsplit.
  Unknown,    ///< No summary says.
};

/// The definition, in debug info, of a class that all files know by one name.
struct DebugType {
  uint64_t id = 0;
  uint32_t layout = 0;
  /// A function whose body has to be read to find it, unless it is noGlobal.
  GlobalIndex witness = noGlobal;
};

struct InlineAsm {
  GlobalIndex function = noGlobal;
  std::string text;
};

struct ModuleAnnotation {
  std::string sourceName, triple, dataLayout;
  Shape shape = Shape::Unknown;
  bool unified = false;
  bool semanticInterposition = false;
  /// Every load from a vtable is a TypeTest: -fvirtual-function-elimination.
  bool declaresVirtualLoads = false;
  bool hasDebugInfo = false;
  /// Its debug info is all of C++, whose debuggers look for a declared type in other files.
  bool sharesDebugTypes = false;
  /// A body had malformed alias metadata, at which the reader strips that of all bodies. A job that
  /// does not read that body keeps it, so Content::aliasHints cannot be trusted.
  bool lostAliasHints = false;
  /// The part of the bitcode that is function bodies.
  uint64_t bodyBytes = 0;
  /// The count from which the module's profile calls code hot.
  std::optional<uint64_t> hotCount;
  /// Sorted, and without the flags for which isBookkeepingFlag() holds.
  std::vector<ModuleFlag> flags;
  std::string fileScopeAsm;
  std::vector<InlineAsm> inlineAsm;
  /// Of all bodies, wanted or not.
  std::vector<DebugType> debugTypes;
  std::vector<Global> globals;
  std::vector<Structor> structors;
};

} // namespace slto::annotate

#endif
