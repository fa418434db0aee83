// The fields of annotations, for Codec.h.

#ifndef SLTO_ANNOTATE_FIELDS_H
#define SLTO_ANNOTATE_FIELDS_H

#include "annotate/Annotation.h"
#include "codec/Codec.h"

namespace slto::annotate {

SLTO_FIELDS(Condition, variable, offset, bits, predicate, mask, value)
SLTO_FIELDS(Reference, target, read, written, called, escapes, inLoop, tied, guards)
SLTO_FIELDS(Argument, position, kind, value)
SLTO_FIELDS(Parameters, plain, used, called)
SLTO_FIELDS(Content, hash, aliasHints, sizeHints)
SLTO_FIELDS(CallSite, callee, ordinal, guards, loopDepth, constantArguments, cold, noInline,
            mustTail, catches, effects, signature, count, arguments)
SLTO_FIELDS(ProfiledTarget, profileId, count)
SLTO_FIELDS(TypeMember, offset, id)
SLTO_FIELDS(VirtualCall, offset, constantArguments)
SLTO_FIELDS(TypeTest, id, isPublic, isChecked, loads, loadOffset, calls)
SLTO_FIELDS(Slot, offset, function)
SLTO_FIELDS(Types, members, tests, slots, anonymousIds, hasCanonicalJumpTable)
SLTO_FIELDS(Definition, hasDebugInfo, externallyManaged, fileStatic, startsAsZero, knownByContent,
            hasInlineAsm, unique, ignoresThis, noInline, inlineHint, optimizeNone, optimizeSize,
            hasLoops, mustProgress, usesCConvention, opaque, fixedSignature, ownEffects,
            declaredEffects, parameters, instructions, inlineCost, aliasee, signature, bytes,
            number, content, references, calls, conditions, profileId, profiledTargets)
SLTO_FIELDS(Global, name, comdat, linkage, visibility, unnamedAddr, kind, alignmentLog2, defined,
            dsoLocal, used, compilerUsed, hasSection, constant, alwaysInline, types, definition)
SLTO_FIELDS(Structor, destructor, priority, function, key)
SLTO_FIELDS(ModuleFlag, key, value, behavior)
SLTO_FIELDS(DebugType, id, layout, witness)
SLTO_FIELDS(InlineAsm, function, text)
SLTO_FIELDS(ModuleAnnotation, sourceName, triple, dataLayout, shape, unified, semanticInterposition,
            declaresVirtualLoads, hasDebugInfo, sharesDebugTypes, lostAliasHints, bodyBytes,
            hotCount, flags, fileScopeAsm, inlineAsm, debugTypes, globals, structors)

} // namespace slto::annotate

#endif
