; out[i] = in[i] * table[k], with a bounds check on k.
; The check never changes, yet it sits in the loop.
; swift-licm hoists it, and the loads behind it follow.

define void @scale(ptr noalias %out, ptr %in, ptr %table,
                   i64 %k, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %count = load i64, ptr %table
  %bad = icmp uge i64 %k, %count
  br i1 %bad, label %fail, label %body

body:
  %items = getelementptr i64, ptr %table, i64 1
  %item = getelementptr i64, ptr %items, i64 %k
  %factor = load i64, ptr %item
  %from = getelementptr i64, ptr %in, i64 %i
  %x = load i64, ptr %from
  %y = mul i64 %x, %factor
  %to = getelementptr i64, ptr %out, i64 %i
  store i64 %y, ptr %to
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done

fail:
  call void @llvm.trap()
  unreachable

done:
  ret void
}

declare void @llvm.trap()
