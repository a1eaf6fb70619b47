-- K-means clustering of points, with cluster objects that move to the mean of their members.
local POINTS, CLUSTERS, STEPS, ROUNDS = 1500, 8, 12, 30
local sqrt = math.sqrt

local function distanceBetween(a, b)
  local dx, dy = a.x - b.x, a.y - b.y
  return sqrt(dx * dx + dy * dy)
end

local function recentre(cluster)
  local count, x, y = #cluster.members, 0, 0
  if count == 0 then return end
  for _, member in ipairs(cluster.members) do x, y = x + member.x, y + member.y end
  cluster.centre = { x = x / count, y = y / count }
end

local function nearestCluster(clusters, point)
  local nearest, least = nil, math.huge
  for i = 1, #clusters do
    local distance = distanceBetween(point, clusters[i].centre)
    if distance < least then nearest, least = clusters[i], distance end
  end
  return nearest, least
end

local seed = 101
local function randomUnit()
  seed = seed * 16807 % 2147483647
  return seed / 2147483647
end

local spread, weighted = 0, 0
for _ = 1, ROUNDS do
  local points, clusters = {}, {}
  for i = 0, POINTS - 1 do
    points[i + 1] = { x = i % 3 * 40 + randomUnit() * 50, y = i % 4 * 30 + randomUnit() * 35 }
  end
  for i = 1, CLUSTERS do clusters[i] = { centre = points[i] } end
  for _ = 1, STEPS do
    for _, cluster in ipairs(clusters) do cluster.members = {} end
    for _, point in ipairs(points) do
      local cluster, distance = nearestCluster(clusters, point)
      cluster.members[#cluster.members + 1] = point
      spread = spread + distance
    end
    for _, cluster in ipairs(clusters) do recentre(cluster) end
  end
  for i, cluster in ipairs(clusters) do weighted = weighted + i * #cluster.members end
end
print(string.format("spread %.1f\nweighted %d", spread, weighted))
