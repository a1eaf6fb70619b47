-- Points as pairs of values, the quickest way that Lua has: particles bounce in a box.
local PARTICLES, STEPS = 200, 9000

local function advanced(x, y, vx, vy, time)
  return x + vx * time, y + vy * time
end

local function contains(box, x, y)
  return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

local particles = {}
for i = 0, PARTICLES - 1 do
  particles[i + 1] = { x = i % 90 + 5.0, y = i % 70 + 15.0, vx = i % 13 - 6.0, vy = i % 11 - 5.0 }
end
local box, bounces = { x = 0.0, y = 0.0, width = 100.0, height = 100.0 }, 0
for _ = 1, STEPS do
  for _, particle in ipairs(particles) do
    local x, y = advanced(particle.x, particle.y, particle.vx, particle.vy, 0.25)
    if contains(box, x, y) then
      particle.x, particle.y = x, y
    else
      particle.vx, particle.vy = -particle.vy, particle.vx
      bounces = bounces + 1
    end
  end
end
print(string.format("bounces %d", bounces))
