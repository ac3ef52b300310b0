if get_option('python')
  subdir('python')
elif not embedded and not for_windows
  subdir('lua')
endif
