; Linked twice into one program. The back end makes a comdat for the internal personality.
declare void @say(ptr, i64)
@label = private constant [5 x i8] c"unit\00"

@_ZTIi = external constant ptr
declare i32 @__gxx_personality_v0(i32, i32, i64, ptr, ptr)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)

define internal i32 @m_personality(i32 %a, i32 %b, i64 %c, ptr %d, ptr %e) {
  %action = call i32 @__gxx_personality_v0(i32 %a, i32 %b, i64 %c, ptr %d, ptr %e)
  ret i32 %action
}

define internal void @throw() noinline {
  %thrown = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %thrown, ptr @_ZTIi, ptr null)
  unreachable
}

define internal void @a_user() noinline personality ptr @m_personality {
  invoke void @throw() to label %done unwind label %failed
done:
  ret void
failed:
  landingpad { ptr, i32 } catch ptr null
  call void @say(ptr @label, i64 1)
  ret void
}

define internal void @z_user() noinline personality ptr @m_personality {
  invoke void @throw() to label %done unwind label %failed
done:
  ret void
failed:
  landingpad { ptr, i32 } catch ptr null
  call void @say(ptr @label, i64 2)
  ret void
}

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
define internal void @start() {
  call void @a_user()
  call void @z_user()
  ret void
}

@llvm.used = appending global [1 x ptr] [ptr @m_personality], section "llvm.metadata"

define weak i32 @main() {
  call void @a_user()
  call void @z_user()
  ret i32 0
}
