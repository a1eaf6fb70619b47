-- Immutable vector objects, made and dropped by the million: rays against a few spheres.
local SIDE = 420
local sqrt, abs, huge = math.sqrt, math.abs, math.huge

local Vector = {}
Vector.__index = Vector
local function vector(x, y, z) return setmetatable({ x = x, y = y, z = z }, Vector) end
function Vector:minus(other) return vector(self.x - other.x, self.y - other.y, self.z - other.z) end
function Vector:times(factor) return vector(self.x * factor, self.y * factor, self.z * factor) end
function Vector:dot(other) return self.x * other.x + self.y * other.y + self.z * other.z end
function Vector:unit() return self:times(1 / sqrt(self:dot(self))) end

local Sphere = {}
Sphere.__index = Sphere
function Sphere:distance(origin, direction)
  local offset = self.centre:minus(origin)
  local along = offset:dot(direction)
  local inside = self.radius * self.radius - offset:dot(offset) + along * along
  return inside < 0 and huge or along - sqrt(inside)
end

local spheres = {}
for i = 0, 5 do
  spheres[i + 1] = setmetatable({ centre = vector(i - 2.5, i % 3 - 1, 5 + i % 2), radius = 0.9 }, Sphere)
end
local eye, light, brightness = vector(0, 0, 0), vector(1, 2, -3):unit(), 0
for row = 0, SIDE - 1 do
  for column = 0, SIDE - 1 do
    local direction, hit, nearest = vector(column / SIDE - 0.5, row / SIDE - 0.5, 1):unit(), nil, huge
    for _, sphere in ipairs(spheres) do
      local distance = sphere:distance(eye, direction)
      if distance < nearest then nearest, hit = distance, sphere end
    end
    if hit then brightness = brightness + abs(direction:times(nearest):minus(hit.centre):unit():dot(light)) end
  end
end
print(string.format("brightness %.2f", brightness))
