-- Book meetings into rooms, tell a delegate about clashes and print each day's agenda.
local REQUESTS, ROUNDS = 70, 2400

local Planner = {}
Planner.__index = Planner
function Planner.new(rooms, delegate)
  local bookings = {}
  for _, room in ipairs(rooms) do bookings[room] = {} end
  return setmetatable({ rooms = rooms, bookings = bookings, delegate = delegate }, Planner)
end

local function clashes(booked, slot)
  for _, other in ipairs(booked) do
    if other.start < slot.start + slot.length and slot.start < other.start + other.length then return true end
  end
  return false
end

function Planner:request(slot)
  for _, room in ipairs(self.rooms) do
    if not clashes(self.bookings[room], slot) then
      table.insert(self.bookings[room], slot)
      return self.delegate:didBook(self, slot, room)
    end
  end
  if self.delegate.didRefuse then self.delegate:didRefuse(self, slot) end
end

local function clockTime(minutes) return string.format("%02d:%02d", math.floor(minutes / 60), minutes % 60) end

function Planner:agenda(room)
  local booked, entries = self.bookings[room], {}
  local sorted = table.move(booked, 1, #booked, 1, {})
  table.sort(sorted, function(a, b) return a.start < b.start end)
  for i, slot in ipairs(sorted) do entries[i] = clockTime(slot.start) .. "-" .. clockTime(slot.start + slot.length) end
  return room .. ": " .. table.concat(entries, ", ")
end

local reception = { minutes = 0, refusals = 0 }
function reception:didBook(_, slot) self.minutes = self.minutes + slot.length end
function reception:didRefuse() self.refusals = self.refusals + 1 end

local seed, characters, agenda = 3, 0, nil
for _ = 1, ROUNDS do
  local planner = Planner.new({ "Oak", "Elm", "Birch", "Cedar", "Maple" }, reception)
  for _ = 1, REQUESTS do
    seed = seed * 16807 % 2147483647
    planner:request({ start = 480 + seed % 37 * 15, length = 15 + seed % 5 * 15 })
  end
  for _, room in ipairs(planner.rooms) do
    agenda = planner:agenda(room)
    characters = characters + #agenda
  end
end
print(string.format("minutes %d\nrefusals %d\ncharacters %d\n%s",
  reception.minutes, reception.refusals, characters, agenda))
