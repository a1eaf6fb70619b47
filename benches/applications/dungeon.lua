-- Monsters with traits wander a map keyed by cell and fight when they meet.
local SIDE, MONSTERS, TURNS, ROUNDS = 24, 120, 60, 110

local state = 20
local function roll(sides)
  state = state * 16807 % 2147483647
  return state % sides
end

local function newCell(x, y) return { x = x % SIDE, y = y % SIDE } end
local function key(cell) return cell.x * 31 + cell.y end

local Monster = {}
Monster.__index = Monster
function Monster:isAlive() return self.health > 0 end
function Monster.strength() return 1 + roll(6) end
function Monster:attack(enemy)
  local damage = self:strength()
  if self.venomous then damage = damage + 2 end
  if enemy.armoured then damage = math.floor(damage / 2) end
  enemy.health = math.max(0, enemy.health - damage)
end

local Troll = setmetatable({}, Monster)
Troll.__index = Troll
function Troll:strength() return Monster.strength(self) * 2 end

local steps = { { dx = 1, dy = 0 }, { dx = 0, dy = 1 }, { dx = -1, dy = 0 }, { dx = 0, dy = -1 } }
local fights, health, finished = 0, 0, 0
for _ = 1, ROUNDS do
  local monsters, map = {}, {}
  for i = 0, MONSTERS - 1 do
    local monster = { cell = newCell(i * 4, math.floor(i * 4 / SIDE)), health = 30 + roll(20) }
    local traits = roll(4)
    monster.armoured, monster.venomous = traits % 2 == 1, traits >= 2
    map[key(monster.cell)] = monster
    monsters[i + 1] = setmetatable(monster, i % 5 == 0 and Troll or Monster)
  end
  for _ = 1, TURNS do
    local fallen = {}
    for _, monster in ipairs(monsters) do
      if monster:isAlive() then
        local step = steps[roll(4) + 1]
        local target = newCell(monster.cell.x + step.dx, monster.cell.y + step.dy)
        local place = key(target)
        local enemy = map[place]
        if enemy then
          fights = fights + 1
          monster:attack(enemy)
          if not enemy:isAlive() then map[place], fallen[enemy] = nil, true end
        else
          map[key(monster.cell)] = nil
          monster.cell, map[place] = target, monster
        end
      end
    end
    if next(fallen) then
      for i = #monsters, 1, -1 do
        if fallen[monsters[i]] then
          table.remove(monsters, i)
          finished = finished + 1
        end
      end
    end
  end
  for _, monster in ipairs(monsters) do health = health + monster.health end
  finished = finished + #monsters
end
print(string.format("fights %d\nhealth %d\nmonsters %d", fights, health, finished))
