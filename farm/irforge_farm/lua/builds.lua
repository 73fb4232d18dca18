-- A tenant's builds: one hash of their summaries, and a hash of events for each.
local now = require('records').now
local call = redis.call
local builds = {}

-- The allocator rounds sizes up, and an entry has Redis's own structures.
local function cost(text) return #text * 1.25 + 112 end

local function burst_of(summaries, event, args)
  for _, build in pairs(summaries) do
    local near = event.start <= build['end'] + args.pause
      and event.start + event.seconds >= build.start - args.pause
    if near and build.name == '' and build.client == args.client then return build end
  end
end

local function new_build(event, client)
  local build = {
    id = event.build, name = event.name, client = client, directory = event.directory,
    start = event.start, ['end'] = event.start, events = 0, outcomes = {}, plain_links = 0,
    seconds = 0, seconds_queued = 0,
  }
  build.bytes = cost(cjson.encode(build)) + 512
  return build
end

-- An event that finds no room still counts in the summary.
local function add_event(build, event, args)
  local key, size = args.prefix .. 'events:' .. build.id, cost(event.text)
  if call('HEXISTS', key, event.id) == 1 then return end
  if build.events < args.limits.events and build.bytes + size <= args.limits.bytes / 2 then
    call('HSET', key, event.id, event.text)
    build.bytes = build.bytes + size
  end
  build.events = build.events + 1
  build.start = math.min(build.start, event.start)
  build['end'] = math.max(build['end'], event.start + event.seconds)
  build.seconds = build.seconds + event.seconds
  build.seconds_queued = build.seconds_queued + event.seconds_queued
  if event.outcome then
    build.outcomes[event.outcome] = (build.outcomes[event.outcome] or 0) + 1
  else
    build.plain_links = build.plain_links + 1
  end
end

local function drop(build, args)
  call('HDEL', args.prefix .. 'summaries', build.id)
  call('UNLINK', args.prefix .. 'events:' .. build.id)
end

local function drop_the_oldest(summaries, args)
  local sorted, bytes = {}, 0
  for _, build in pairs(summaries) do sorted[#sorted + 1] = build end
  table.sort(sorted, function(a, b)
    if a.heard ~= b.heard then return a.heard > b.heard end
    return a.start > b.start
  end)
  for place, build in ipairs(sorted) do
    bytes = bytes + build.bytes
    if place > args.limits.builds or bytes > args.limits.bytes then drop(build, args) end
  end
end

function builds.add(args)
  local index, summaries, changed = args.prefix .. 'summaries', {}, {}
  for _, text in ipairs(call('HVALS', index)) do
    local build = cjson.decode(text)
    if now - build.heard < args.limits.ttl * 1000 then
      summaries[build.id] = build
    else
      drop(build, args)
    end
  end
  for _, event in ipairs(args.events) do
    local build = summaries[event.build] or event.name == '' and burst_of(summaries, event, args)
    if not build then
      build = new_build(event, args.client)
      drop(build, args) -- Its events may have outlived an evicted summary.
    end
    summaries[build.id], changed[build.id] = build, build
    add_event(build, event, args)
  end
  for id, build in pairs(changed) do
    build.heard = now
    call('HSET', index, id, cjson.encode(build))
    call('EXPIRE', args.prefix .. 'events:' .. id, args.limits.ttl)
  end
  call('EXPIRE', index, args.limits.ttl)
  drop_the_oldest(summaries, args)
end

return builds
