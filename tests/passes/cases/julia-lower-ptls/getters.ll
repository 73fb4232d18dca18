; RUN: julia-lower-ptls

; CHECK-LABEL: @dead_chain(
; CHECK-NEXT: ret void
define void @dead_chain() noinline optnone {
  %states = call {}*** @julia.ptls_states()
  %field = getelementptr {}**, {}*** %states, i64 2
  %ptls = load {}**, {}*** %field
  ret void
}

; CHECK-LABEL: @dead_cycle(
; CHECK-NOT: {{pgcstack|phi}}
; CHECK: ret void
define void @dead_cycle(i1 %again) {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  br label %loop
loop:
  %p = phi ptr [ %pgcstack, %top ], [ %next, %loop ]
  %next = getelementptr i8, ptr %p, i64 8
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @needed(
; CHECK-NEXT: %pgcstack = call ptr @julia.get_pgcstack()
; CHECK-NEXT: %id = load i16, ptr %pgcstack
; CHECK-NEXT: ret i16 %id
define i16 @needed() {
  %pgcstack = call ptr @julia.get_pgcstack()
  %task = getelementptr i8, ptr %pgcstack, i64 -152
  %id = load i16, ptr %pgcstack
  ret i16 %id
}

; CHECK-LABEL: @written(
; CHECK: store i8 1, ptr %pgcstack
define void @written() {
  %pgcstack = call ptr @julia.get_pgcstack()
  store i8 1, ptr %pgcstack
  ret void
}

; CHECK-NOT: @julia.ptls_states
; CHECK-DAG: remark: missed julia-lower-ptls/StillUsed @needed
; CHECK-DAG: remark: passed julia-lower-ptls/Removed @dead_cycle
declare ptr @julia.get_pgcstack()
declare {}*** @julia.ptls_states()
