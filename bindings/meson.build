if get_option('python')
  subdir('python')
elif not embedded
  subdir('lua')
endif
