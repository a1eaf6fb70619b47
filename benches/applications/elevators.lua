-- Lifts run as state machines, carry waiting passengers between floors and report arrivals to their building.
local FLOORS, LIFTS, CAPACITY, TICKS, ROUNDS = 16, 4, 6, 2000, 90

local Lift = {}
Lift.__index = Lift
function Lift:canBoard() return #self.riders < CAPACITY and #self.delegate:queueOn(self.floor) > 0 end

function Lift:tick()
  local state = self.state
  if state == "idle" then
    if self.floor == 0 then self.direction = 1 end
    if self.floor == FLOORS - 1 then self.direction = -1 end
    self.state = "moving"
  elseif state == "moving" then
    local floor = self.floor + self.direction
    self.floor = floor
    if self.buttons[floor] or self:canBoard() then self.state = "open"
    elseif floor == 0 or floor == FLOORS - 1 then self.state = "idle" end
  else
    local riders, floor = self.riders, self.floor
    for i = #riders, 1, -1 do
      if riders[i].destination == floor then self.delegate:didArrive(table.remove(riders, i)) end
    end
    self.buttons[floor] = nil
    while self:canBoard() do
      local passenger = table.remove(self.delegate:queueOn(floor), 1)
      riders[#riders + 1] = passenger
      self.buttons[passenger.destination] = true
    end
    self.state = "idle"
  end
end

local building = { now = 0, delivered = 0, totalTime = 0, longestTime = 0 }
function building:queueOn(floor) return self.queues[floor + 1] end

function building:didArrive(passenger)
  local time = self.now - passenger.calledAt
  self.delivered, self.totalTime = self.delivered + 1, self.totalTime + time
  self.longestTime = math.max(self.longestTime, time)
end

local seed = 8
function building:runDay()
  self.queues = {}
  for i = 1, FLOORS do self.queues[i] = {} end
  local lifts = {}
  for i = 0, LIFTS - 1 do
    lifts[i + 1] = setmetatable({
      delegate = self, state = "idle", floor = i * 4, direction = i % 2 == 1 and -1 or 1, riders = {}, buttons = {},
    }, Lift)
  end
  for now = 0, TICKS - 1 do
    self.now = now
    seed = seed * 16807 % 2147483647
    if seed % 7 < 4 then
      table.insert(self.queues[seed % FLOORS + 1],
        { calledAt = now, destination = (seed + 1 + seed % (FLOORS - 1)) % FLOORS })
    end
    for _, lift in ipairs(lifts) do lift:tick() end
  end
end

for _ = 1, ROUNDS do building:runDay() end
print(string.format("delivered %d\ntotal %d\nlongest %d", building.delivered, building.totalTime, building.longestTime))
