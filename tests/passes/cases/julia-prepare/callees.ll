; RUN: julia-prepare<bind-by-name>
; CHECK-LABEL: @julia_main_1(
; CHECK-NEXT: call void @julia_one_20(i64 1)
; CHECK-NEXT: call void @julia_signed_22(i64 1)
; CHECK-NEXT: call void @j_other_4(i64 1)
; CHECK-NEXT: call void @j_twice_5(i64 1)
; CHECK-NEXT: call void @j_rivals_6(i64 1)
; CHECK-NEXT: call void @j_rivals_7(i64 1)
; CHECK-NEXT: call void @j_main_8()
; CHECK-NEXT: call void @j_one_9(i32 1)
define void @julia_main_1() {
  call void @j_one_2(i64 1)
  call void @j_signed_3(i64 1)
  call void @j_other_4(i64 1)
  call void @j_twice_5(i64 1)
  call void @j_rivals_6(i64 1)
  call void @j_rivals_7(i64 1)
  call void @j_main_8()
  call void @j_one_9(i32 1)
  ret void
}
declare void @j_one_2(i64)
declare void @j_signed_3(i64) "julia.fsig"="signed(UInt64)"
declare void @j_other_4(i64) "julia.fsig"="other(UInt64)"
declare void @j_twice_5(i64)
declare void @j_rivals_6(i64)
declare void @j_rivals_7(i64)
declare void @j_main_8()
declare void @j_one_9(i32)
define void @julia_one_20(i64) { ret void }
define void @julia_signed_21(i64) "julia.fsig"="signed(Int64)" { ret void }
define void @julia_signed_22(i64) "julia.fsig"="signed(UInt64)" { ret void }
define void @julia_other_23(i64) "julia.fsig"="other(Int64)" { ret void }
define void @julia_twice_24(i64) { ret void }
define void @julia_twice_25(i64) { ret void }
define void @julia_rivals_26(i64) { ret void }
; CHECK: AmbiguousCallee {{.*}} j_twice_5 not bound: it could be julia_twice_24 or julia_twice_25
