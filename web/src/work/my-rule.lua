local wind_up = 1 -- Try 3 here.

return {
  title = "Every blow needs a wind-up",
  actions = {
    attack = {
      extra = {
        wind_up = function()
          return wind_up, "wind-up"
        end,
      },
    },
  },
}
