// What our changes to the language offer to C++, and ask of it.
#pragma once

#include <stdbool.h>  // NOLINT(modernize-deprecated-headers)

#include "quickjs.h"

#ifdef __cplusplus
extern "C" {
#endif

// What an object was made as, whatever its prototype says: `Map`, `Promise`, `Arguments`, `Proxy` and so on.
JSValue qjs_class_of(JSContext* ctx, JSValueConst value);
// An array: a promise's state and result, a proxy's target and handler, or an iterator's kind and remaining entries.
JSValue qjs_slots_of(JSContext* ctx, JSValueConst value);

// Where engines and their versions differ in what runs when.
struct QjsDialect {
  // `await` and `for await` wrap even a native promise in a new one, which takes two more ticks.
  bool wraps_awaited_promises;
  // `await` makes no promise of its own, so a thenable that gives it a native one takes one tick less.
  bool awaits_without_promise;
  // A `then` or `catch` whose result is not used makes no promise, so nothing follows what its handler returns.
  bool drops_unused_results;
  // An async generator that runs to its end awaits `undefined`.
  bool awaits_implicit_return;
  // An async `yield*` awaits each value that it passes on, which takes one more tick.
  bool awaits_delegated_values;
  // `for await` over a plain iterator closes it when one of its promises is rejected, or when it fails itself.
  bool closes_iterator_on_rejection, closes_iterator_on_failure;
  // It takes for granted that the iterator's results are objects, and that it has a `return` which does not throw.
  bool closes_iterator_unchecked;
  // `for await` and `for of` also close their iterator if that ends or fails right after a `continue`.
  bool closes_iterator_after_continue;
  // An async `yield*` that is told to return a rejected promise calls `next` with the reason, not `throw`.
  bool steps_on_rejected_return;
  // `sort` does not look for a sorted run in fewer than 8 items.
  bool inserts_short_lists;
};
void qjs_set_dialect(JSContext* ctx, struct QjsDialect dialect);
// Calls move to a new stack once they have taken `call_bytes` of it.
void qjs_set_stack(JSContext* ctx, size_t bytes, size_t call_bytes);
// Counts work on so many items or bytes towards the next call of the interrupt handler.
void qjs_spend(JSContext* ctx, size_t items);
void qjs_set_first_line_indent(JSContext* ctx, int columns);
// Whether the innermost JavaScript on the stack is a guest library's.
int qjs_library_is_running(JSContext* ctx);
// Whether the global being looked up is only being declared by `var`. It says so once, as loading one looks up others.
int qjs_take_var_declaration(JSContext* ctx);
// The iterator that `for await` would use.
JSValue qjs_async_iterator_of(JSContext* ctx, JSValueConst iterable);
// Adds the built-ins that QuickJS lacks. Most only pass the call on to `language_call_builtin`.
void qjs_add_builtins(JSContext* ctx);

// engine/js/language.cpp defines the rest.
// The fields are the first parameters of `word` in guest/language/errors.library.ts. Returns the message.
enum { QJS_FAULT_FIELDS = 6 };
JSValue language_word_error(JSContext* ctx, const JSValueConst* fault);
// Explains a departure from the standard, as a step of the trace.
void language_note(JSContext* ctx, const char* rule);
bool language_is_statement(JSContext* ctx, uint32_t site);
// Undefined for site 0.
JSValue language_text_of(JSContext* ctx, uint32_t site);
// Ends the run as unsupported.
void language_refuse(JSContext* ctx, const char* api);
bool language_has_host_frames(JSContext* ctx);
// Frees `text`, and returns its time.
JSValue language_parse_date(JSContext* ctx, JSValue text);
void language_nested_too_deeply(JSContext* ctx);
void language_call_on_new_stack(JSContext* ctx, void (*work)(void*), void* data);
// `library` exports it by its path, such as `Set.prototype.union`. It is null for one that we don't model.
JSValue language_call_builtin(JSContext* ctx, const char* library, const char* owner, JSValueConst function,
                              JSValueConst self, int argc, JSValueConst* argv);

#ifdef __cplusplus
}
#endif
