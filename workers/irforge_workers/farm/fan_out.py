"""Turns claimed work into a parent that waits for its parts, and reads their outcomes back."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

import orjson

from irforge.errors import IrforgeError
from irforge_engine.compiled import Compiled
from irforge_engine.split import Part, Plan
from irforge_workers.farm import keys, records, results
from irforge_workers.farm.commands import Command
from irforge_workers.farm.work import Claim

_FIRST_CONTENT = 6
"""Where the parts' bitcode starts among the script's arguments."""

# No cap applies: a refusal would make the result depend on the load.
_FAN_OUT = records.script(
    f"""
local parent, worker, token, options, manifest = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if call('HGET', parent, 'token') ~= token then offer(worker); return {{}} end
local id, tenant, build, cache, place =
  unpack(call('HMGET', parent, 'id', 'tenant', 'build', 'cache', 'place'))
local plan = cjson.decode(ARGV[5])

local lacking = {{}}
for _, r in ipairs(plan.parts) do
  if cache == '0' then r.request = r.request .. ':' .. id end
  r.result = result_key(tenant, plan.scope, r.request)
  if not r.content and call('EXISTS', r.result, maker(r.result)) == 0 then
    table.insert(lacking, r.digest)
  end
end
if #lacking > 0 then return lacking end

detach(parent)
if call('HDEL', parent, 'promoted') == 1 then call('HSET', parent, 'priority', 'interactive') end
local priority = call('HGET', parent, 'priority')
for rank, r in ipairs(plan.parts) do
  local stored, part = call('GET', r.result), call('GET', maker(r.result))
  r.reused = (stored or part) and 1 or 0
  if stored then
    keep_for_join(parent, r.request, stored)
  else
    if not part then
      r.id = id:sub(1, 24) .. string.format('%08x', call('INCR', 'irforge:sequence'))
      r.work = parent:sub(1, -#id - 1) .. r.id
      r.build, r.options, r.cache, r.priority = build, options, cache, priority
      part = start(tenant, r, {records.JOB_BYTES}, place + rank / (#plan.parts + 1))
    elseif priority == 'interactive' then
      promote(part)
    end
    call('SADD', parent .. ':parts', part)
    call('SADD', part .. ':parents', parent)
  end
end

local order = {{}}
for i, rank in ipairs(plan.order) do
  order[i] = plan.parts[rank].reused .. plan.parts[rank].request
end
keep_for_join(parent, 'order', table.concat(order, ' '))
keep_for_join(parent, 'manifest', manifest)
call('HSET', parent, 'resumes', 1)
if not waiting(parent) then enqueue(parent) end
offer(worker)
return {{}}
""",
    even_when_full=True,
)


def fan_out(
    send: Callable[[Command], Any], claim: Claim, worker: str, token: str, plan: Plan, scope: str
) -> None:
    """The script changes nothing until it has the bitcode of each part that it must queue."""
    digests = [sha256(part).hexdigest() for part in plan.parts]
    bitcode = dict(zip(digests, plan.parts, strict=True))
    largest_first = sorted(bitcode, key=lambda digest: -len(bitcode[digest]))
    ranks = {digest: rank for rank, digest in enumerate(largest_first, 1)}
    parts: dict[str, dict[str, str | int]] = {
        digest: {
            "digest": digest,
            "request": keys.request(plan.options, digest),
            "module": keys.held_module(claim.tenant.decode(), digest),
        }
        for digest in largest_first
    }
    order = [ranks[digest] for digest in digests]
    layout = {"parts": list(parts.values()), "order": order, "scope": scope}
    contents: list[bytes] = []
    fixed = ([claim.key.decode()], worker, token, plan.options, plan.manifest)
    while lacking := send(_FAN_OUT(*fixed, orjson.dumps(layout), *contents)):
        for digest in map(bytes.decode, lacking):
            parts[digest]["content"] = _FIRST_CONTENT + len(contents)
            contents.append(bitcode[digest])


def finished_parts(claim: Claim) -> list[Part]:
    return [Part(_outcome(packed), bool(reused)) for packed, reused in claim.parts]


def _outcome(packed: bytes) -> Compiled | IrforgeError:
    try:
        result = results.unpack(packed)
    except IrforgeError as error:
        return error
    outputs = {kind: bytes(output) for kind, output in result.outputs.items()}
    return Compiled(outputs, orjson.dumps(result.report), bytes(result.remarks))
